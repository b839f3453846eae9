pkg_check_modules(Tiff REQUIRED IMPORTED_TARGET libtiff-4)
craton_tests(LINKS craton_io PkgConfig::Tiff)
