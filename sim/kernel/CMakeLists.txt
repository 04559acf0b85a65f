undercooked_layer(kernel LINKS Boost::headers)

# GCC would build each vector constant from a general register, in three instructions where a load takes none.
if(TARGET ${undercooked_prefix}kernel AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_compile_options(${undercooked_prefix}kernel PRIVATE -mtune-ctrl=^inter_unit_moves_to_vec)
endif()
