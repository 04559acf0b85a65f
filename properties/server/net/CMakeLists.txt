undercooked_tests(LINKS server_harness site NEEDS undercooked undercooked-rig)
