undercooked_layer(test_support APART paths.cpp LINKS kernel check GTest::gmock rapidcheck)

# Only this file knows where the checkout is, so that checkouts share the other objects.
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "UNDERCOOKED_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";UNDERCOOKED_BIN_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
