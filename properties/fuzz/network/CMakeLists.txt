undercooked_tests(LINKS network NEEDS undercooked-rig)
