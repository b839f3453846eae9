#include "ui/look/studio_style.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLibraryInfo>
#include <QTranslator>

#include <iostream>

namespace {

/// Qt aborts when it finds no display.
bool hasDisplay() {
#ifdef Q_OS_LINUX
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

void installTranslation(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QLocale(), name, "_", folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

int runStudio(int& argc, char** argv) {
    const std::unique_ptr<QCoreApplication> application =
        hasDisplay() ? std::make_unique<QApplication>(argc, argv)
                     : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setApplicationName("Craton");
    QCoreApplication::setApplicationVersion(CRATON_VERSION);
    installTranslation("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installTranslation("craton", ":/translations");

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("Studio", "A world-building studio for novelists."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "world", QCoreApplication::translate("Studio", "A world or a recipe to open."),
        "[WORLD.craton|RECIPE.json]");
    parser.process(*application);
    if (!hasDisplay()) {
        std::cerr << QCoreApplication::translate(
                         "Studio", "craton-studio: there is no display; \"craton\" needs none")
                         .toStdString()
                  << '\n';
        return 2;
    }

    craton::applyStudioStyle();
    craton::MainWindow window(craton::Preferences::userPath());
    window.welcome();
    if (const QStringList files = parser.positionalArguments(); files.isEmpty()) {
        window.studio().document.reset({});
    } else {
        window.open(files.front());
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    try {
        return runStudio(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "craton-studio: " << error.what() << '\n';
        return 2;
    }
}
