undercooked_layer(editor LINKS viewer)
