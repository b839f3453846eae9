#include "ui/start/start_dialog.h"

#include "ui/document/recipe_edits.h"
#include "ui/look/parts.h"
#include "ui/start/drawing_page.h"
#include "ui/start/gallery.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QImageReader>
#include <QMimeData>

namespace craton {
namespace {

QString droppedPath(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

/// An island on a sheet of paper, under a pencil.
Drawing sketchIcon() {
    Drawing island;
    island.curve({{6, 13},
                  {5, 9},
                  {9, 7.5},
                  {10.5, 10},
                  {12, 12},
                  {12.5, 13},
                  {13, 15},
                  {13, 18},
                  {7, 18.5},
                  {6, 13}});
    Drawing sheet = island;
    sheet.line({{14, 4}, {3, 4}, {3, 21}, {18, 21}, {18, 14}})
        .loop({{14.2, 11.5}, {14.8, 8.6}, {19.8, 2.8}, {22, 4.8}, {17, 10.5}})
        .wash(island);
    return sheet;
}

} // namespace

StartDialog::StartDialog(QWidget* parent, QString folder)
    : QDialog(parent), folder_(std::move(folder)), gallery_(new Gallery), drawing_(new DrawingPage),
      heading_(headingLabel()), start_(leadingButton({})) {
    setWindowTitle(tr("New world"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    QVBoxLayout* body = column(this, 12);
    body->setContentsMargins(24, 14, 24, 18);
    body->setSizeConstraint(QLayout::SetFixedSize);
    body->addWidget(heading_);
    pages_->addWidget(galleryPage());
    pages_->addWidget(drawing_);
    body->addWidget(pages_);
    body->addLayout(footer());

    connect(gallery_, &Gallery::taken, this, [this] { finish(gallery_->chosen()); });
    connect(drawing_, &DrawingPage::readinessChanged, this, [this] {
        start_->setEnabled(pages_->currentWidget() != drawing_ || drawing_->isReady());
    });
    connect(drawing_, &DrawingPage::made, this,
            [this](const std::shared_ptr<const Patch>& drawing) {
                finish({.seed = freshSeed(), .patches = {{kDrawingPatch, drawing}}});
            });
    showPage(false);
    start_->setFocus();
}

QWidget* StartDialog::galleryPage() {
    auto* drawing = new WayTile(sketchIcon(), colours::kAccent, tr("Start from my drawing"),
                                tr("A photo of a sketch, another tool's map, or a heightmap."));
    drawing->setObjectName("my drawing");
    connect(drawing, &WayTile::clicked, this, [this] {
        showPage(true);
        if (!drawing_->hasPicture()) {
            askForPicture();
        }
    });
    auto* ocean = new WayTile(drawingOf(Glyph::Ocean), colours::kWater, tr("An empty ocean"),
                              tr("Paint every continent yourself."));
    ocean->setObjectName("empty ocean");
    connect(ocean, &WayTile::clicked, this,
            [this] { finish(withParameter({.seed = freshSeed()}, kLandShareKey, 0.0)); });

    auto* page = new QWidget;
    QVBoxLayout* body = column(page, 8);
    auto* ways = new QHBoxLayout;
    ways->setSpacing(12);
    ways->addWidget(drawing);
    ways->addWidget(ocean);
    body->addLayout(ways);
    body->addSpacing(6);
    body->addWidget(sectionLabel(tr("Or take one of these, and change what you like")));
    body->addWidget(gallery_);
    return page;
}

QLayout* StartDialog::footer() {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    gallery_buttons_ = {
        add("more like this", tr("More like this one"), [this] { gallery_->showMoreLikeChosen(); }),
        add("others", tr("Others"), [this] { gallery_->showOthers(); })};
    drawing_buttons_ = {
        add("back", tr("Back"), [this] { showPage(false); }),
        add("choose picture", tr("Choose a picture…"), [this] { askForPicture(); })};
    row->addStretch();
    add("cancel", tr("Cancel"), [this] { reject(); });
    start_->setObjectName("start");
    row->addWidget(start_);
    start_->setDefault(true);
    connect(start_, &QPushButton::clicked, this, [this] {
        if (pages_->currentWidget() == drawing_) {
            drawing_->make();
        } else {
            finish(gallery_->chosen());
        }
    });
    return row;
}

void StartDialog::showPage(bool drawing) {
    pages_->setCurrentIndex(drawing ? 1 : 0);
    heading_->setText(drawing ? tr("Start from my drawing") : tr("A new world"));
    start_->setText(drawing ? tr("Make this world") : tr("Start with this world"));
    start_->setEnabled(!drawing || drawing_->isReady());
    for (QPushButton* button : gallery_buttons_) {
        button->setVisible(!drawing);
    }
    for (QPushButton* button : drawing_buttons_) {
        button->setVisible(drawing);
    }
}

bool StartDialog::isPicture(const QString& path) {
    // A phone's own format is among them, so that it is refused as a picture and not as a world.
    const QByteArray extension = QFileInfo(path).suffix().toLower().toUtf8();
    return extension == "heic" || QImageReader::supportedImageFormats().contains(extension);
}

void StartDialog::openDrawing(const QString& path) {
    folder_ = QFileInfo(path).absolutePath();
    showPage(true);
    drawing_->open(path);
}

void StartDialog::askForPicture() {
    auto* dialog = new QFileDialog(
        this, tr("Choose a picture"), folder_,
        tr("Pictures (*.jpg *.jpeg *.png *.tif *.tiff *.webp *.bmp *.gif);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &StartDialog::openDrawing);
    dialog->open();
}

void StartDialog::finish(const Recipe& recipe) {
    Q_EMIT chosen(recipe);
    accept();
}

void StartDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (isPicture(droppedPath(*event))) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void StartDialog::dropEvent(QDropEvent* event) {
    // Never a move, which would have the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openDrawing(droppedPath(*event));
}

} // namespace craton
