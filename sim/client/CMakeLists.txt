undercooked_layer(client LINKS protocol)
