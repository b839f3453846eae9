# `cmake --build build --target translations` gathers every visible string into the template
# build/translations/craton.ts, and updates each craton_LANGUAGE.ts in this folder. The build
# compiles those into the studio, which picks one by the system's language.

find_package(Qt6 6.4 QUIET COMPONENTS LinguistTools)
if(NOT Qt6LinguistTools_FOUND)
    return()
endif()

file(GLOB languages CONFIGURE_DEPENDS craton_*.ts)
add_custom_target(translations
    COMMAND Qt6::lupdate -tr-function-alias QT_TRANSLATE_NOOP+=translatable -locations none
            -no-obsolete -source-language en -I . core ui app
            -ts ${CMAKE_CURRENT_BINARY_DIR}/craton.ts ${languages}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)

if(languages)
    qt_add_lrelease(craton_ui TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE compiled)
    qt_add_resources(craton_ui languages PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                     FILES ${compiled})
endif()
