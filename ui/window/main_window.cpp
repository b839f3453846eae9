#include "ui/window/main_window.h"

#include "ui/document/recipe_edits.h"
#include "ui/panels/compare_card.h"
#include "ui/panels/drift_controls.h"
#include "ui/panels/month_slider.h"
#include "ui/panels/place_card.h"
#include "ui/panels/settings_page.h"
#include "ui/panels/stage_strip.h"
#include "ui/panels/timeline.h"
#include "ui/panels/tool_cards.h"
#include "ui/views/globe_view.h"
#include "ui/window/banner.h"
#include "ui/window/commands.h"
#include "ui/window/status_line.h"

#include <QCloseEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace craton {
namespace {

constexpr int kSidePanelPx = 324;

} // namespace

MainWindow::MainWindow()
    : prompts_(*this, studio_), timeline_(new Timeline(studio_.document, studio_.lens)),
      drift_bar_(new DriftBar(studio_.drift)),
      commands_(new Commands(*menuBar(), studio_, prompts_, timeline_->playAction())),
      banner_(new Banner), strip_(new StageStrip(studio_.document, studio_.lens)),
      status_(new StatusLine(studio_)) {
    if (GlobeView::isAvailable()) {
        commands_->globe()->setChecked(true);
    } else {
        const QString why = tr("This display has no OpenGL 3.3, so there is no globe. Everything "
                               "else works on the flat map.");
        commands_->globe()->setEnabled(false);
        commands_->globe()->setToolTip(tipOf(why));
        commands_->map()->setChecked(true);
        banner_->showNotice(why);
    }
    layOut();
    connectParts();
    showTitle();
    pane_->setFocus();
}

MainWindow::~MainWindow() {
    // The widgets refer to the members, so they must go first.
    stopComparing();
    delete takeCentralWidget();
    delete commands_;
}

void MainWindow::layOut() {
    auto* middle = new QHBoxLayout;
    middle->addWidget(commands_->makeToolRail());
    middle->addWidget(rule(Qt::Vertical));
    middle->addWidget(makeStage(), 1);
    middle->addWidget(rule(Qt::Vertical));
    middle->addWidget(makeSidePanel());

    setCentralWidget(new QWidget);
    QVBoxLayout* whole = column(centralWidget(), 0);
    whole->addWidget(commands_->makeTopBar());
    whole->addWidget(rule(Qt::Horizontal));
    whole->addLayout(middle, 1);
    whole->addWidget(status_);
}

QWidget* MainWindow::makeStage() {
    pane_ = new WorldPane(studio_.source, studio_.camera, &studio_.toolbox, viewKind());
    watch(*pane_);
    panes_ = new QHBoxLayout;
    panes_->setSpacing(1);
    panes_->addWidget(pane_, 1);

    auto* times = new QHBoxLayout;
    times->setContentsMargins(10, 6, 14, 2);
    times->setSpacing(16);
    times->addWidget(timeline_, 1);
    times->addWidget(drift_bar_, 1);
    drift_bar_->hide();
    times->addWidget(new MonthSlider(studio_.lens));

    auto* stage = new QWidget;
    QVBoxLayout* layout = column(stage, 0);
    layout->addWidget(banner_);
    layout->addLayout(panes_, 1);
    layout->addWidget(rule(Qt::Horizontal));
    layout->addLayout(times);
    layout->addWidget(strip_);
    return stage;
}

QWidget* MainWindow::makeSidePanel() {
    auto* content = new QWidget;
    cards_ = column(content, 14);
    cards_->setContentsMargins(16, 14, 6, 16);
    cards_->addWidget(new ToolCards(studio_.toolbox));
    cards_->addWidget(
        new PlaceCard(studio_.document, studio_.toolbox.selectable<PlacePin>(), studio_.lens));
    cards_->addWidget(new SettingsPage(studio_.document, studio_.lens, studio_.drift));
    cards_->addStretch();

    side_panel_ = new QScrollArea;
    side_panel_->setAccessibleName(tr("Settings"));
    side_panel_->setFrameShape(QFrame::NoFrame);
    side_panel_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Always there, so that the controls keep their width when a card comes or goes.
    side_panel_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    side_panel_->setWidgetResizable(true);
    side_panel_->setWidget(content);
    side_panel_->setFixedWidth(std::max(kSidePanelPx, 44 * fontMetrics().averageCharWidth()));
    return side_panel_;
}

void MainWindow::connectParts() {
    const Document* document = &studio_.document;
    connect(document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(document, &Document::recipeChanged, this,
            [this] { studio_.camera.setTurn(Turn(studio_.document.recipe().parameters)); });
    connect(document, &Document::worldChanged, this, &MainWindow::greetWorld);
    connect(document, &Document::wasReset, this, [this] {
        is_new_world_ = true;
        commands_->compare()->setChecked(false);
        studio_.lens.setMoment(0, false);
    });
    // An edit or a failure while the window waits to close keeps it open.
    connect(document, &Document::recipeChanged, this, [this] { may_close_ = false; });
    connect(&studio_.files, &WorldFiles::failed, this, [this] { may_close_ = false; });
    connect(document, &Document::failed, banner_, &Banner::showError);
    connect(&studio_.files, &WorldFiles::failed, banner_, &Banner::showError);
    connect(&studio_.files, &WorldFiles::salvaged, banner_, &Banner::showNotice);
    connect(&studio_.files, &WorldFiles::told, banner_, &Banner::closeError);
    connect(&studio_.source, &SceneSource::failed, banner_, &Banner::showError);
    connect(&studio_.toolbox, &Toolbox::refused, banner_, &Banner::showNotice);
    connect(&studio_.files, &WorldFiles::activityChanged, this, [this] {
        if (may_close_ && !studio_.files.isWriting()) {
            close();
        }
    });

    connect(&studio_.drift, &DriftWatch::failed, banner_, &Banner::showError);
    connect(&studio_.drift, &DriftWatch::changed, this, &MainWindow::followDrift);
    connect(&studio_.lens, &Lens::themeChanged, this, &MainWindow::followTheme);
    connect(&studio_.lens, &Lens::momentChanged, this, &MainWindow::followMoment);
    const auto show_cards = [this] {
        if (!studio_.toolbox.isSelecting() || studio_.toolbox.selection()) {
            side_panel_->verticalScrollBar()->setValue(0);
        }
    };
    connect(&studio_.toolbox, &Toolbox::toolChanged, side_panel_, show_cards);
    connect(&studio_.toolbox, &Toolbox::selectionChanged, side_panel_, show_cards);
    connect(&studio_.toolbox, &Toolbox::told, status_,
            [this](const QString& news) { status_->tell(news); });
    connect(commands_->globe(), &QAction::toggled, this, [this] {
        for (WorldPane* pane : {pane_, other_pane_}) {
            if (pane) {
                pane->setKind(viewKind());
            }
        }
    });
    connect(commands_->compare(), &QAction::toggled, this,
            [this](bool on) { on ? startComparing() : stopComparing(); });
    connect(pane_, &WorldPane::scaleChanged, this, &MainWindow::showScale);
}

void MainWindow::watch(WorldPane& pane) {
    connect(&pane, &WorldPane::failed, banner_, &Banner::showError);
    connect(&pane, &WorldPane::lagChanged, status_, [this] { showLag(); });
    connect(&pane, &WorldPane::pointed, status_, [this, &pane](const std::optional<Vec3>& point) {
        status_->showPoint(pane.scene(), point);
    });
}

ViewKind MainWindow::viewKind() const {
    return commands_->globe()->isChecked() ? ViewKind::Globe : ViewKind::Map;
}

void MainWindow::open(const QString& path) {
    studio_.files.open(path);
    connect(
        &studio_.files, &WorldFiles::failed, this,
        [this] {
            if (!studio_.document.world() && !is_new_world_) {
                studio_.document.reset({});
            }
        },
        Qt::SingleShotConnection);
}

bool MainWindow::isAtRest() const {
    const auto rests = [](const Document& document, const WorldPane& pane) {
        return document.state() != Document::State::Working && pane.isSharp();
    };
    return studio_.files.activity().isEmpty() && rests(studio_.document, *pane_) &&
           strip_->isDrawn() && !studio_.drift.isBusy() &&
           (!comparison_ || rests(comparison_->other(), *other_pane_));
}

void MainWindow::startComparing() {
    comparison_ = std::make_unique<Comparison>(studio_.document, studio_.lens);
    other_pane_ = new WorldPane(comparison_->source(), studio_.camera, nullptr, viewKind());
    watch(*other_pane_);
    panes_->addWidget(other_pane_, 1);
    auto* card = new CompareCard(*comparison_);
    compare_card_ = card;
    cards_->insertWidget(0, card);
    side_panel_->verticalScrollBar()->setValue(0);

    // Queued, because stopping deletes the card.
    connect(
        card, &Card::closed, this, [this] { commands_->compare()->setChecked(false); },
        Qt::QueuedConnection);
    connect(comparison_.get(), &Comparison::changed, this, &MainWindow::captionPanes);
    connect(&comparison_->other(), &Document::failed, banner_, &Banner::showError);
    captionPanes();
}

void MainWindow::stopComparing() {
    delete std::exchange(compare_card_, nullptr);
    delete std::exchange(other_pane_, nullptr);
    comparison_.reset();
    pane_->setCaption({});
    showLag();
}

void MainWindow::captionPanes() {
    const ParameterSpec& spec = comparison_->parameter();
    const SettingSpec setting = settingOf(spec);
    const auto caption = [&](const ParameterValue& value) {
        const QString text = valueText(setting, value);
        return spec.type == ParameterType::Choice ? text : tr("%1: %2").arg(setting.title, text);
    };
    pane_->setCaption(caption(studio_.document.recipe().parameters.value(spec.key)));
    other_pane_->setCaption(caption(comparison_->value()));
}

void MainWindow::greetWorld() {
    const std::shared_ptr<const World>& world = studio_.document.world();
    if (!world) {
        return;
    }
    if (std::exchange(is_new_world_, false)) {
        studio_.camera.moveTo(facingTheLand(world->ground(), studio_.camera.viewpoint().turn));
    }
    studio_.lens.setTheme(fittedTo(*world, studio_.lens.theme()));
    showScale();
}

void MainWindow::followTheme() {
    const Theme& theme = studio_.lens.theme();
    const Theme before = std::exchange(last_theme_, theme);
    const bool has_new_page =
        studio_.lens.stage() != (before.layer ? std::optional(before.layer->stage) : std::nullopt);
    const bool has_new_key =
        theme.boundaries != before.boundaries && theme.boundaries == Theme::Boundaries::Symbols;
    // The selection's card would push what was just asked for out of sight.
    if ((has_new_page || has_new_key) && !studio_.toolbox.isDressingLens()) {
        studio_.toolbox.selectNothing();
        side_panel_->verticalScrollBar()->setValue(0);
    }
}

void MainWindow::followMoment() {
    const bool is_past = studio_.lens.myrAgo() > 0;
    const bool is_adrift = studio_.drift.isActive();
    studio_.toolbox.setSuspended(is_past || is_adrift);
    studio_.toolbox.forbidPainting(is_adrift ? tr("Stop watching the drift first.") : QString());
    if (is_past) {
        studio_.toolbox.pickUpSelect();
    }
}

void MainWindow::followDrift() {
    const bool is_adrift = studio_.drift.isActive();
    if (is_adrift == timeline_->isHidden()) {
        return;
    }
    // With both shown, even for a moment, the window would widen.
    (is_adrift ? timeline_ : drift_bar_)->hide();
    (is_adrift ? drift_bar_ : timeline_)->show();
    timeline_->setSuspended(is_adrift);
    commands_->compare()->setChecked(false);
    commands_->compare()->setEnabled(!is_adrift);
    commands_->exportMap()->setEnabled(!is_adrift);
    followMoment();

    // The world that the drift hides can wait, and leave it the processor.
    if (!is_adrift) {
        studio_.document.resume();
    } else if (!studio_.files.isAwaitingDetail()) {
        studio_.document.cancel();
    }
}

void MainWindow::showLag() {
    status_->showLag(pane_->lags() || (other_pane_ != nullptr && other_pane_->lags()));
}

void MainWindow::showScale() {
    status_->showScale(pane_->view().projection()->radiansPerPixel() *
                       studio_.document.recipe().parameters.number(kRadiusKey));
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] — Craton").arg(prompts_.worldName().replace("[*]", "[*][*]")));
    setWindowModified(studio_.document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!studio_.files.isWriting() && (may_close_ || !studio_.document.isModified())) {
        event->accept();
        return;
    }
    event->ignore();
    prompts_.beforeLeaving([this] {
        may_close_ = true;
        if (studio_.files.isWriting()) {
            status_->tell(tr("Craton will close when the file is written."));
        } else {
            QTimer::singleShot(0, this, &QWidget::close);
        }
    });
}

} // namespace craton
