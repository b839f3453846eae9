#pragma once

#include "ui/views/world_pane.h"
#include "ui/window/file_prompts.h"

#include <QBoxLayout>
#include <QMainWindow>

class QScrollArea;

namespace craton {

class Banner;
class Commands;
class Comparison;
class StageStrip;
class StatusLine;
class Timeline;

/// Lays the studio's parts out, and keeps them in step with one another.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It has no world until `open` or `Document::reset` gives it one.
    MainWindow();
    ~MainWindow() override;

    /// If the file cannot be read, says why and starts on the default world.
    void open(const QString& path);

    Studio& studio() { return studio_; }
    WorldPane& pane() const { return *pane_; }
    /// The right-hand pane while comparing, or null.
    WorldPane* otherPane() const { return other_pane_; }
    /// Whether nothing is being read, made or drawn.
    bool isAtRest() const;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeStage();
    QWidget* makeSidePanel();
    void layOut();
    void connectParts();
    void watch(WorldPane& pane);
    ViewKind viewKind() const;

    void startComparing();
    void stopComparing();
    void captionPanes();

    void greetWorld();
    void followTheme();
    void followMoment();
    void followDrift();
    void showLag();
    void showScale();
    void showTitle();

    Studio studio_;
    FilePrompts prompts_;
    std::unique_ptr<Comparison> comparison_;
    /// The theme before its latest change.
    Theme last_theme_;
    bool is_new_world_ = false;
    bool may_close_ = false;

    Timeline* timeline_;
    QWidget* drift_bar_;
    Commands* commands_;
    Banner* banner_;
    StageStrip* strip_;
    StatusLine* status_;
    WorldPane* pane_ = nullptr;
    WorldPane* other_pane_ = nullptr;
    QWidget* compare_card_ = nullptr;
    QHBoxLayout* panes_ = nullptr;
    QVBoxLayout* cards_ = nullptr;
    QScrollArea* side_panel_ = nullptr;
};

} // namespace craton
