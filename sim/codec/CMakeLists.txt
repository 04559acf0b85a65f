undercooked_layer(codec LINKS kernel xxHash::xxhash)
