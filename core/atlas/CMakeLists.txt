pkg_check_modules(Proj REQUIRED IMPORTED_TARGET proj)
craton_library(atlas USES pipeline LINKS Qt6::Gui HEADERS <QImage>)
target_link_libraries(craton_atlas PRIVATE PkgConfig::Proj)
