#include "ui/panels/device_switch.h"

namespace craton {

DeviceSwitch::DeviceSwitch(Document& document)
    : SettingRow({.name = "device",
                  .title = tr("Use the graphics card where it is faster"),
                  .type = ParameterType::Switch}),
      document_(document) {
    connect(this, &SettingRow::chosen, this, [this](const ParameterValue& on) {
        document_.useDevice(std::get<bool>(on) ? Device::Auto : Device::Cpu);
    });
    connect(&document, &Document::deviceChanged, this, &DeviceSwitch::refresh);
    refresh();
}

void DeviceSwitch::showEvent(QShowEvent* /*event*/) {
    if (!card_ && !worker_.isBusy()) {
        worker_.run(gpuName, [this](const std::string& name) {
            card_ = QString::fromStdString(name);
            refresh();
        });
    }
}

void DeviceSwitch::refresh() {
    const bool is_on = document_.device() != Device::Cpu;
    const bool has_card = card_ && !card_->isEmpty();
    const QString lack =
        card_ ? tr("This computer has none that Craton can use.") : tr("Looking for one…");
    showValue(is_on);
    setHelp(has_card ? tr("%1 adds the detail sooner. Its valleys can differ slightly from the "
                          "processor's.")
                           .arg(card_.value_or(QString()))
                     : lack);
    forbid(has_card || is_on ? QString() : lack);
}

} // namespace craton
