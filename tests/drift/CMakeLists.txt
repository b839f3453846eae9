craton_tests(LINKS craton_atlas)
