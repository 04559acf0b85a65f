undercooked_tests(LINKS server_harness NEEDS undercooked)
