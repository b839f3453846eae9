pkg_check_modules(Proj REQUIRED IMPORTED_TARGET proj)
craton_library(atlas USES pipeline detail LINKS Qt6::Gui HEADERS <QImage> <QPainter> <QPainterPath>)
target_link_libraries(craton_atlas PRIVATE PkgConfig::Proj)
