undercooked_layer(plan LINKS kernel)
