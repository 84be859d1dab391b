#pragma once

#include "core/render/drawn_pictures.h"

class QPainter;

namespace hexlens {

/// A label's HTML, laid out at its natural size as Swing does. It loads nothing but the module's images, and
/// belongs to one thread.
class HtmlLabel {
public:
    HtmlLabel(const LabelSpec& spec, const Assets& assets);
    ~HtmlLabel();
    Q_DISABLE_COPY_MOVE(HtmlLabel)

    QSize size() const;
    void paint(QPainter& painter) const;

private:
    class Page;
    std::unique_ptr<Page> m_page;
};

} // namespace hexlens
