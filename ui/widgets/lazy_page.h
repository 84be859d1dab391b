#pragma once

#include "ui/widgets/controls.h"

namespace hexlens {

/// Makes its content when it first shows, since most of a module's charts and palettes are never opened.
class LazyPage : public QWidget {
public:
    explicit LazyPage(std::function<QWidget*()> make) : m_make(std::move(make)) { tightColumn(this); }

protected:
    void showEvent(QShowEvent* /*event*/) override
    {
        if (const std::function<QWidget*()> make = std::exchange(m_make, nullptr))
            layout()->addWidget(make());
    }

private:
    std::function<QWidget*()> m_make;
};

} // namespace hexlens
