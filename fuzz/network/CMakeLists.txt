undercooked_layer(network LINKS rig rooms client)
