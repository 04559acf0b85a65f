undercooked_layer(kernel LINKS Boost::headers)
