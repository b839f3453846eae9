#pragma once

#include "core/io/sketch/heightmap.h"
#include "ui/document/worker.h"
#include "ui/start/placing_panel.h"
#include "ui/start/reading_view.h"

#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

namespace craton {

/// Reads the author's picture off the GUI thread, and lets them correct it and place it.
class DrawingPage : public QWidget {
    Q_OBJECT

public:
    DrawingPage();

    /// Guesses whether it is a sketch or a heightmap. If it is neither, the page says why.
    void open(const QString& path);
    bool hasPicture() const { return !picture_.isNull(); }

    /// Whether there is land, and no work under way.
    bool isReady() const { return has_land_ && !worker_.isBusy(); }
    /// Begins the work that ends in `made`.
    void make();

Q_SIGNALS:
    void readinessChanged();
    void made(const std::shared_ptr<const craton::Patch>& drawing);

private:
    QWidget* heightControls();
    void say(const QString& message);
    void read();
    void takeHeightmap(std::shared_ptr<const Heightmap> heightmap);
    void floodHeightmap();
    void take(const Reading& reading);
    void refresh();

    QString name_;
    QImage picture_;
    std::shared_ptr<const Heightmap> heightmap_;
    std::optional<Reading> reading_;
    bool has_land_ = false;
    /// Counts the pictures and the ways of reading them, so that a late result is known.
    int attempt_ = 0;

    ReadingView* view_ = new ReadingView;
    PlacingPanel* placing_ = new PlacingPanel;
    QComboBox* kind_;
    QPushButton* swap_;
    QSlider* sea_level_ = new QSlider(Qt::Horizontal);
    QSpinBox* peak_ = new QSpinBox;
    QWidget* heights_;
    Worker worker_;
};

} // namespace craton
