undercooked_layer(rooms LINKS protocol content replay bot)
