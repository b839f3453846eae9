#pragma once

#include "ui/document/document.h"
#include "ui/document/worker.h"
#include "ui/panels/setting_row.h"

namespace craton {

/// Lets the graphics card carve the valleys. It looks for one only when it is first seen, since
/// that loads the drivers.
class DeviceSwitch : public SettingRow {
    Q_OBJECT

public:
    explicit DeviceSwitch(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& document_;
    /// Empty if there is none, and nothing until that is known.
    std::optional<QString> card_;
    Worker worker_;
};

} // namespace craton
