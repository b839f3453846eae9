#pragma once

#include "ui/views/world_pane.h"
#include "ui/window/file_prompts.h"
#include "ui/window/turntable.h"

#include <QBoxLayout>
#include <QMainWindow>

namespace craton {

class Banner;
class Commands;
class Comparison;
class ConsolePanel;
class SidePanel;
class StageStrip;
class StatusLine;
class Timeline;

/// Lays the studio's parts out, and keeps them in step with one another.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It has no world until `open` or `Document::reset` gives it one. With no file of
    /// preferences it remembers nothing, and touches no file.
    explicit MainWindow(const QString& preferences_path = {});
    ~MainWindow() override;

    /// Shows the window as it was left, with the globe turning and any hints that are still due.
    void welcome();
    /// If the file cannot be read, says why and starts on the default world.
    void open(const QString& path);

    Studio& studio() { return studio_; }
    WorldPane& pane() const { return *pane_; }
    /// The right-hand pane while comparing, or null.
    WorldPane* otherPane() const { return other_pane_; }
    /// Whether nothing is being read, made or drawn.
    bool isAtRest() const;

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeStage();
    /// Shows `part` while the named action is checked.
    void showWith(const QString& action_name, QWidget* part);
    void layOut();
    /// Gives each mode its parts, and leaves out of the top bar any that has nothing to offer.
    void furnishModes();
    void followMode();
    void chooseView();
    void connectDocument();
    void connectMessages();
    void connectPanels();
    void remember();
    void watch(WorldPane& pane);
    ViewKind viewKind() const;

    void startComparing();
    void removeComparison();
    void stopComparing();
    void captionPanes();

    void greetWorld();
    void followMoment();
    void followDrift();
    void showLag();
    void showScale();
    void showTitle();

    Studio studio_;
    FilePrompts prompts_;
    std::unique_ptr<Comparison> comparison_;
    Turntable turntable_;
    bool is_new_world_ = false;
    bool may_close_ = false;

    Timeline* timeline_;
    QWidget* drift_bar_;
    QMenuBar* menus_;
    Commands* commands_;
    Banner* banner_;
    StageStrip* strip_;
    StatusLine* status_;
    ConsolePanel* console_;
    SidePanel* side_panel_;
    WorldPane* pane_ = nullptr;
    WorldPane* other_pane_ = nullptr;
    QWidget* compare_card_ = nullptr;
    QHBoxLayout* panes_ = nullptr;
    /// The world with the bars under it, and what stands in for it in some modes.
    QWidget* world_stage_ = nullptr;
    std::map<Mode, QWidget*> mode_stages_;
};

} // namespace craton
