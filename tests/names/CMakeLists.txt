craton_tests(LINKS craton_io LAUNCHER ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen)
