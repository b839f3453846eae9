craton_tests(LINKS craton_ui LAUNCHER xvfb-run -a -s "-screen 0 1600x1000x24")

# The tests' own precompiled header knows nothing of widgets.
get_directory_property(programs BUILDSYSTEM_TARGETS)
set_target_properties(${programs} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM craton_ui)

add_subdirectory(pictures)
