#include "ui/window/file_prompts.h"

#include "ui/publish/page_list.h"
#include "ui/start/start_dialog.h"
#include "ui/window/dialogs.h"

#include <QFileDialog>
#include <QMessageBox>

namespace craton {

FilePrompts::FilePrompts(QWidget& window, Studio& studio) : window_(window), studio_(studio) {
    connect(&studio.files, &WorldFiles::used, this, [this](const QString& path) {
        studio_.preferences.noteRecent(path);
        studio_.preferences.set("folder", QFileInfo(path).absolutePath());
    });
}

QString FilePrompts::worldName() const {
    const QString& path = studio_.document.path();
    return path.isEmpty() ? tr("Untitled world") : QFileInfo(path).completeBaseName();
}

void FilePrompts::askPath(const QString& title, const QString& filter, const QString& extension,
                          const std::function<void(const QString&)>& use) {
    auto* dialog =
        new QFileDialog(&window_, title, studio_.preferences.value("folder").toString(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (extension.isEmpty()) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(extension);
        dialog->selectFile(worldName() + '.' + extension);
    }
    connect(dialog, &QFileDialog::fileSelected, this, [this, use](const QString& path) {
        studio_.preferences.set("folder", QFileInfo(path).absolutePath());
        use(path);
    });
    dialog->open();
}

void FilePrompts::beforeLeaving(const Step& step) {
    if (!studio_.document.isModified()) {
        step();
        return;
    }
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, tr("Unsaved changes"), {},
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Save your changes to “%1”?").arg(worldName()));
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QMessageBox::finished, this, [this, step](int answer) {
        if (answer == QMessageBox::Save) {
            saveThen(step);
        } else if (answer == QMessageBox::Discard) {
            step();
        }
    });
    box->open();
}

void FilePrompts::startFrom(const QString& picture_path) {
    beforeLeaving([this, picture_path] {
        auto* dialog = new StartDialog(&window_, studio_.preferences.value("folder").toString());
        connect(dialog, &StartDialog::chosen, this, [this](Recipe recipe) {
            recipe.size = studio_.document.recipe().size;
            Authored authored{recipe};
            // A kingdom starts with a page of its own.
            for (const CloseUp& kingdom : recipe.closeups) {
                authored.pages.push_back({.name = kingdom.name,
                                          .format = {.spread = true},
                                          .framing = {{}, kingdom.at, kingdom.width_km},
                                          .furniture = {.title = kingdom.name}});
            }
            studio_.document.reset(std::move(authored));
        });
        if (!picture_path.isEmpty()) {
            dialog->openDrawing(picture_path);
        }
        dialog->open();
    });
}

void FilePrompts::open() {
    beforeLeaving([this] {
        askPath(tr("Open a world"), tr("Craton worlds and recipes (*.craton *.json)"), {},
                [this](const QString& path) { studio_.files.open(path); });
    });
}

void FilePrompts::openPath(const QString& path) {
    if (StartDialog::isPicture(path)) {
        startFrom(path);
        return;
    }
    beforeLeaving([this, path] { studio_.files.open(path); });
}

void FilePrompts::saveThen(const Step& step) {
    if (studio_.document.path().isEmpty()) {
        saveAsThen(step);
    } else {
        studio_.files.save(studio_.document.path(), step);
    }
}

void FilePrompts::saveAsThen(const Step& step) {
    askPath(tr("Save the world"), tr("Craton worlds (*.craton)"), "craton",
            [this, step](const QString& path) { studio_.files.save(path, step); });
}

void FilePrompts::importHeights() {
    askPath(tr("Import heights: 16-bit grey, in metres + 32768"),
            tr("Pictures (*.png *.tif *.tiff)"), {},
            [this](const QString& path) { studio_.files.importHeights(path); });
}

void FilePrompts::exportMap() {
    if (studio_.toolbox.mode() == Mode::Publish) {
        window_.findChild<PageList*>()->exportPage();
        return;
    }
    const Document& document = studio_.document;
    auto* dialog = new ExportDialog(&window_, document.recipe().size,
                                    document.state() == Document::State::Finished);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        ExportRequest request = dialog->request();
        request.theme = studio_.source.scene().theme;
        request.places = studio_.document.committed().places;
        request.name_type = studio_.document.committed().name_type;
        request.myr_ago = studio_.lens.myrAgo();
        if (dialog->followsView()) {
            request.centre = LatLon{0, studio_.camera.viewpoint().centre.lon_deg};
        }
        const QString extension = dialog->extension();
        askPath(tr("Export a map"),
                QStringLiteral("%1 (*.%2)").arg(dialog->formatName(), extension), extension,
                [this, request, awaits = dialog->awaitsDetail()](const QString& path) {
                    studio_.files.exportMap(request, path, awaits);
                });
    });
    dialog->open();
}

} // namespace craton
