craton_tests(LINKS craton_pipeline)
