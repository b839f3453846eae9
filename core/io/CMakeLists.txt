find_package(nlohmann_json 3.11 REQUIRED GLOBAL)
pkg_check_modules(Formats REQUIRED IMPORTED_TARGET libzip libzstd libpng libjpeg libtiff-4)
# libgeotiff has neither a CMake nor a pkg-config file.
find_path(GeoTiff_INCLUDE_DIR geotiffio.h PATH_SUFFIXES geotiff libgeotiff REQUIRED)
find_library(GeoTiff_LIBRARY geotiff REQUIRED)

craton_library(io USES atlas LINKS Qt6::Gui nlohmann_json::nlohmann_json
               HEADERS <QImage> <QSaveFile> <nlohmann/json.hpp>)
target_include_directories(craton_io SYSTEM PRIVATE ${GeoTiff_INCLUDE_DIR})
target_link_libraries(craton_io PRIVATE ${GeoTiff_LIBRARY} PkgConfig::Formats)
