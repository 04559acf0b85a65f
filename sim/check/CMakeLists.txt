undercooked_layer(check LINKS kernel codec)
