undercooked_layer(protocol LINKS kernel codec)
