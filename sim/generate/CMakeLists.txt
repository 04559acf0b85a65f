undercooked_layer(generate LINKS kernel plan)
