# What the server's tests, the client's and the load client share. It needs no test framework.
undercooked_layer(server_harness LINKS rooms client)
