undercooked_layer(replay LINKS kernel codec check plan)
