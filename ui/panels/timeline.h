#pragma once

#include "ui/document/document.h"
#include "ui/document/lens.h"
#include "ui/look/parts.h"

#include <QElapsedTimer>
#include <QTimer>

namespace craton {

/// Plays and scrubs the world's history, with its dated events marked. Its right end is today.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(const Document& document, Lens& lens);

    QAction* playAction() const { return play_; }
    /// While suspended it stays at today.
    void setSuspended(bool suspended);

private:
    class Track;

    void setPlaying(bool playing);
    void advance();
    void scrub();
    void followWorld();
    void followLens();
    double durationMyr() const;

    const Document& document_;
    Lens& lens_;
    bool suspended_ = false;
    QAction* play_;
    Track* track_;
    QLabel* date_;
    QTimer ticks_;
    QElapsedTimer since_tick_;
};

} // namespace craton
