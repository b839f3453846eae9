#include "ui/window/commands.h"

#include "ui/document/wording.h"
#include "ui/look/parts.h"
#include "ui/tools/nuclei/nucleus_markers.h"

namespace craton {
namespace {

constexpr double kZoomStep = 1.5;

/// Shows its overlay buttons as bare icons when their labels would not fit.
class TopBar : public QWidget {
public:
    void makeTerse(QToolButton* button) { terse_.push_back(button); }
    QSize minimumSizeHint() const override { return {0, QWidget::minimumSizeHint().height()}; }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        full_width_ = std::max(full_width_, sizeHint().width());
        for (QToolButton* button : terse_) {
            button->setToolButtonStyle(width() < full_width_ ? Qt::ToolButtonIconOnly
                                                             : Qt::ToolButtonTextBesideIcon);
        }
    }

private:
    std::vector<QToolButton*> terse_;
    int full_width_ = 0;
};

} // namespace

Commands::Commands(QMenuBar& menus, Studio& studio, FilePrompts& prompts, QAction* play)
    : QObject(&menus), studio_(studio) {
    fillFileMenu(*menus.addMenu(tr("&File")), prompts);
    fillEditMenu(*menus.addMenu(tr("&Edit")));
    fillViewMenu(*menus.addMenu(tr("&View")), play);
    fillShowMenu(*menus.addMenu(tr("&Show")));
}

QAction* Commands::add(QMenu& menu, const Entry& entry) {
    QAction* action = menu.addAction(entry.title);
    action->setObjectName(entry.name);
    action->setShortcut(entry.key);
    action->setIconText(entry.label);
    action->setIconVisibleInMenu(false);
    if (entry.glyph) {
        action->setIcon(iconOf(*entry.glyph));
    }
    if (!entry.tip.isEmpty()) {
        action->setToolTip(
            tipOf(tr("%1 (%2)").arg(entry.tip, entry.key.toString(QKeySequence::NativeText))));
    }
    return action;
}

void Commands::fillFileMenu(QMenu& menu, FilePrompts& prompts) {
    const auto prompt = [&](const Entry& entry, void (FilePrompts::*ask)()) {
        QAction* action = add(menu, entry);
        connect(action, &QAction::triggered, &prompts, ask);
        return action;
    };
    prompt({"new", tr("&New…"), QKeySequence::New}, &FilePrompts::newWorld);
    prompt({"open", tr("&Open…"), QKeySequence::Open}, &FilePrompts::open);
    menu.addSeparator();
    prompt({"save", tr("&Save"), QKeySequence::Save}, &FilePrompts::save);
    prompt({"save as", tr("Save &As…"), tr("Ctrl+Shift+S")}, &FilePrompts::saveAs);
    menu.addSeparator();
    prompt({"import", tr("&Import heights…"), tr("Ctrl+I")}, &FilePrompts::importHeights);
    export_ = prompt({"export", tr("&Export a map…"), tr("Ctrl+E"), Glyph::Export, tr("Export"),
                      tr("Save the map as a picture")},
                     &FilePrompts::exportMap);
    menu.addSeparator();
    connect(add(menu, {"quit", tr("&Quit"), tr("Ctrl+Q")}), &QAction::triggered,
            menu.parentWidget()->window(), &QWidget::close);
}

void Commands::fillEditMenu(QMenu& menu) {
    QUndoStack& stack = studio_.document.undoStack();
    undo_ = add(menu, {"undo", {}, QKeySequence::Undo, Glyph::Undo, tr("Undo")});
    redo_ = add(menu, {"redo", {}, {}, Glyph::Redo, tr("Redo")});
    redo_->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    connect(undo_, &QAction::triggered, &stack, &QUndoStack::undo);
    connect(redo_, &QAction::triggered, &stack, &QUndoStack::redo);
    const auto follow_stack = [this, &stack] {
        undo_->setEnabled(stack.canUndo());
        redo_->setEnabled(stack.canRedo());
        undo_->setText(stack.canUndo() ? tr("Undo: %1").arg(stack.undoText()) : tr("Undo"));
        redo_->setText(stack.canRedo() ? tr("Redo: %1").arg(stack.redoText()) : tr("Redo"));
    };
    connect(&stack, &QUndoStack::indexChanged, this, follow_stack);
    follow_stack();

    Toolbox& toolbox = studio_.toolbox;
    menu.addSeparator();
    menu.addActions(toolbox.actions());
    for (const bool wider : {true, false}) {
        QAction* resize = add(menu, wider ? Entry{"wider", tr("Wider brush"), tr("]")}
                                          : Entry{"narrower", tr("Narrower brush"), tr("[")});
        resize->setEnabled(false);
        connect(&toolbox, &Toolbox::toolChanged, resize,
                [resize, &toolbox] { resize->setEnabled(toolbox.tool().hasWidth()); });
        connect(resize, &QAction::triggered, this,
                [&toolbox, wider] { toolbox.tool().widenBy(wider ? 1.2 : 1 / 1.2); });
    }
    menu.addSeparator();
    QAction* remove = add(menu, {"delete", tr("&Delete")});
    remove->setShortcuts({QKeySequence::Delete, Qt::Key_Backspace});
    remove->setEnabled(false);
    connect(remove, &QAction::triggered, &toolbox, &Toolbox::deleteSelection);
    connect(&toolbox, &Toolbox::selectionChanged, remove, [remove, &toolbox] {
        remove->setEnabled(toolbox.selection() && !toolbox.selection()->deleteTitle().isEmpty());
    });
    connect(add(menu, {"escape", tr("Deselect"), Qt::Key_Escape}), &QAction::triggered, &toolbox,
            &Toolbox::escape);
}

void Commands::fillViewMenu(QMenu& menu, QAction* play) {
    globe_ = add(menu, {"globe", tr("&Globe"), tr("G"), Glyph::Globe, tr("Globe"),
                        tr("See the world as a globe")});
    map_ = add(menu, {"map", tr("Flat &map"), tr("M"), Glyph::Map, tr("Map"),
                      tr("See the world as a flat map")});
    auto* views = new QActionGroup(this);
    for (QAction* view : {globe_, map_}) {
        views->addAction(view)->setCheckable(true);
    }

    Camera& camera = studio_.camera;
    menu.addSeparator();
    QAction* closer = add(menu, {"zoom in", tr("Zoom &in")});
    closer->setShortcuts({tr("+"), tr("=")});
    connect(closer, &QAction::triggered, this, [&camera] { camera.zoomBy(kZoomStep); });
    connect(add(menu, {"zoom out", tr("Zoom &out"), tr("-")}), &QAction::triggered, this,
            [&camera] { camera.zoomBy(1 / kZoomStep); });
    connect(add(menu, {"whole world", tr("&Whole world"), tr("F")}), &QAction::triggered, this,
            [&camera] { camera.moveTo({camera.viewpoint().centre}); });

    menu.addSeparator();
    connect(add(menu, {"finished map", tr("&Finished map"), Qt::Key_0}), &QAction::triggered, this,
            [this] { studio_.lens.showStage(std::nullopt); });
    for (const StageSpec& spec : kStages) {
        QAction* show =
            add(menu, {spec.name, coreText(spec.title), Qt::Key_1 + indexOf(spec.stage)});
        connect(show, &QAction::triggered, this,
                [this, &spec] { studio_.lens.showStage(spec.stage); });
        connect(&studio_.document, &Document::worldChanged, show, [this, show, &spec] {
            const auto& world = studio_.document.world();
            show->setEnabled(!world || previewLayer(spec.stage).existsIn(*world));
        });
    }

    menu.addSeparator();
    menu.addAction(play);
    compare_ = add(menu, {"compare", tr("&Compare"), tr("K"), Glyph::Compare, tr("Compare"),
                          tr("See this seed with another method or setting, side by side")});
    compare_->setCheckable(true);
}

template <typename T>
QAction* Commands::addThemeSwitch(QMenu& menu, const Entry& entry, T Theme::* member, T on) {
    Lens& lens = studio_.lens;
    QAction* action = add(menu, entry);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [&lens, member, on](bool checked) {
        lens.set(member, checked ? on : Theme().*member);
    });
    connect(&lens, &Lens::themeChanged, action,
            [&lens, action, member, on] { action->setChecked(lens.theme().*member == on); });
    if (entry.glyph) {
        overlays_ << action;
    }
    return action;
}

void Commands::fillShowMenu(QMenu& menu) {
    QAction* nuclei = add(menu, {"nuclei", tr("&Nuclei"), tr("N"), Glyph::Nucleus, tr("Nuclei"),
                                 tr("Show the dots from which continents and oceans grow")});
    nuclei->setCheckable(true);
    nuclei->setChecked(true);
    connect(nuclei, &QAction::toggled, &studio_.toolbox.selectable<NucleusMarkers>(),
            &NucleusMarkers::setShown);
    overlays_ << nuclei;

    const std::array need_plates{
        nuclei,
        addThemeSwitch(menu,
                       {"boundaries", tr("Plate &boundaries in symbols"), tr("B"), Glyph::Boundary,
                        tr("Boundaries"),
                        tr("Show where plates meet: ridges, trenches, rifts and transform faults")},
                       &Theme::boundaries, Theme::Boundaries::Symbols),
        addThemeSwitch(menu, {"grey boundaries", tr("Plate boundaries in &grey"), tr("Shift+B")},
                       &Theme::boundaries, Theme::Boundaries::Grey),
        addThemeSwitch(menu,
                       {"motion", tr("Plate &motion"), tr("A"), Glyph::Motion, tr("Motion"),
                        tr("Show how the plates move, as arrows of velocity")},
                       &Theme::motion, true)};
    connect(&studio_.document, &Document::recipeChanged, this, [this, need_plates] {
        for (QAction* action : need_plates) {
            action->setEnabled(!studio_.document.recipe().patch(kGroundPatch));
        }
    });
    menu.addSeparator();
    addThemeSwitch(menu,
                   {"wind", tr("&Winds"), tr("W"), Glyph::Wind, tr("Winds"),
                    tr("Show the prevailing winds, as streamlines")},
                   &Theme::streamlines, Theme::Streamlines::Wind);
    addThemeSwitch(menu,
                   {"currents", tr("Ocean &currents"), tr("U"), Glyph::Currents, tr("Currents"),
                    tr("Show the ocean's currents and gyres, as streamlines")},
                   &Theme::streamlines, Theme::Streamlines::Currents);
    menu.addSeparator();
    addThemeSwitch(menu,
                   {"grid", tr("&Latitude and longitude"), tr("L"), Glyph::Grid, tr("Grid"),
                    tr("Show lines of latitude and longitude: the graticule")},
                   &Theme::graticule, true);
}

QWidget* Commands::makeTopBar() const {
    auto* bar = new TopBar;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 2, 12, 6);
    row->setSpacing(4);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    const auto place = [&](QAction* action) {
        QToolButton* button = actionButton(action, Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
        return button;
    };
    const auto divide = [&] {
        QWidget* line = rule(Qt::Vertical);
        line->setFixedHeight(20);
        row->addSpacing(8);
        row->addWidget(line);
        row->addSpacing(8);
    };
    place(undo_);
    place(redo_);
    divide();
    place(globe_);
    place(map_);
    divide();
    for (QAction* overlay : overlays_) {
        bar->makeTerse(place(overlay));
    }
    row->addStretch();
    place(compare_);
    row->addSpacing(8);
    QPushButton* export_button = leadingButton(export_->iconText());
    export_button->setIcon(iconOf(Glyph::Export, colours::kField));
    export_button->setToolTip(export_->toolTip());
    connect(export_button, &QPushButton::clicked, export_, &QAction::trigger);
    connect(export_, &QAction::enabledChanged, export_button, &QWidget::setEnabled);
    row->addWidget(export_button);
    return bar;
}

QWidget* Commands::makeToolRail() const {
    auto* rail = new QWidget;
    QVBoxLayout* tools = column(rail, 4);
    tools->setContentsMargins(6, 8, 6, 8);
    for (int group = 0; group <= static_cast<int>(ToolGroup::World); ++group) {
        auto* grid = new QGridLayout;
        tools->addLayout(grid);
        for (QAction* action : studio_.toolbox.actions(static_cast<ToolGroup>(group))) {
            action->setIconVisibleInMenu(false);
            QToolButton* button = actionButton(action, Qt::ToolButtonTextUnderIcon);
            button->setIconSize({22, 22});
            button->setFont(scaledFont(0.85));
            button->setFixedSize(58, 46);
            grid->addWidget(button, grid->count() / 3, grid->count() % 3);
        }
    }
    tools->addStretch();
    return rail;
}

} // namespace craton
