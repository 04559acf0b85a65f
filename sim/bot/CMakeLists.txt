undercooked_layer(bot LINKS kernel check plan)
