# tricks.cpp includes most of the rules, so it stands apart: editing a rule then recompiles little of the bot.
undercooked_layer(bot APART tricks.cpp LINKS kernel check plan)
