undercooked_tests(LINKS content NEEDS undercooked-rig golden-probe)
