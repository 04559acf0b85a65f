# What `cmake --install` installs, and how CPack wraps it. See docs/packages.md.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Builds all that is installed, and no benchmark.
add_custom_target(installed)

foreach(program undercooked undercooked-rig undercooked-levels)
    if(TARGET ${program})
        install(PROGRAMS ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${program} TYPE BIN)
        add_dependencies(installed ${program})
    endif()
endforeach()

set(docs ${CMAKE_INSTALL_DATADIR}/doc/undercooked)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${docs})
install(FILES LICENSE DESTINATION ${docs} RENAME copyright)
install(DIRECTORY docs DESTINATION ${docs})
install(DIRECTORY levels DESTINATION ${CMAKE_INSTALL_DATADIR}/undercooked)
install(FILES ci/deploy/haproxy.cfg DESTINATION ${CMAKE_INSTALL_DATADIR}/undercooked)
install(FILES ci/deploy/undercooked@.service DESTINATION lib/systemd/system)

undercooked_add_library()
if(TARGET undercooked::sim)
    set(archives ${undercooked_library_layers} shipped_levels)
    set_target_properties(${archives} PROPERTIES EXCLUDE_FROM_ALL OFF)
    add_dependencies(installed ${archives})
    install(TARGETS undercooked_sim ${archives} EXPORT UndercookedTargets
            ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/undercooked
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/undercooked)
    list(TRANSFORM undercooked_library_layers PREPEND sim/ OUTPUT_VARIABLE folders)
    install(DIRECTORY ${folders} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/undercooked/sim
            FILES_MATCHING PATTERN *.hpp)

    set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Undercooked)
    write_basic_package_version_file(UndercookedConfigVersion.cmake COMPATIBILITY SameMinorVersion)
    install(EXPORT UndercookedTargets NAMESPACE undercooked:: DESTINATION ${package})
    install(FILES ci/cmake/templates/package_config.cmake DESTINATION ${package} RENAME UndercookedConfig.cmake)
    install(FILES ci/cmake/xxhash.cmake ${PROJECT_BINARY_DIR}/UndercookedConfigVersion.cmake DESTINATION ${package})
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME undercooked)
set(CPACK_PACKAGE_CONTACT "The Undercooked project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "co-op kitchen game for the browser, and its test rig")
set(CPACK_PACKAGE_DESCRIPTION "The game's server, the rig that plays checked rounds and explains failures,
the level tool, and the simulation as a static C++ library.")
set(CPACK_PACKAGE_FILE_NAME undercooked-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only the library needs the headers, and Debian lets one Boost be installed at a time.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "haproxy, libboost1.81-dev, libfmt-dev, libxxhash-dev, nlohmann-json3-dev")
include(CPack)
