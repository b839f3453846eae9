#pragma once

#include "ui/window/studio.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace craton {

/// The foot of the window: what is under the cursor, news, the work under way, and the scale.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    explicit StatusLine(Studio& studio);

    void showPoint(const Scene& scene, const std::optional<Vec3>& point);
    void showScale(double km_per_px);
    void setScaleVisible(bool visible);
    /// Says that the map is being drawn, once the picture has lagged for more than a moment.
    void showLag(bool lags);
    /// For a few seconds.
    void tell(const QString& news);

private:
    class ScaleBar;

    void showProgress();
    QString generationText() const;
    void cancelOrResume();

    Studio& studio_;
    QLabel* point_;
    QLabel* news_;
    QLabel* activity_;
    QProgressBar* progress_;
    QPushButton* button_;
    ScaleBar* scale_;
    QTimer news_timer_;
    QTimer progress_timer_;
    /// Runs through the first moment of a lag.
    QTimer lag_timer_;
    bool lags_ = false;
};

} // namespace craton
