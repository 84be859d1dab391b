#pragma once

#include "core/base/result.h"

#include <QImage>

#include <memory>

namespace hexlens {

/// Something that can be turned into pixels, on any thread: a module's image, a label, a placeholder.
class Picture {
public:
    using Pointer = std::shared_ptr<const Picture>;

    enum class Detail : std::uint8_t {
        Fixed,  ///< drawn at its own size only, and scaled from there
        Costly, ///< sharp at any size, but scaling down is much quicker than drawing again
        Cheap,
    };

    Picture(QString name, QSize size, Detail detail) : m_name(std::move(name)), m_size(size), m_detail(detail)
    {
    }
    virtual ~Picture() = default;

    const QString& name() const { return m_name; }
    /// In map pixels.
    QSize size() const { return m_size; }
    Detail detail() const { return m_detail; }
    /// Why a placeholder stands here; empty for a real picture.
    virtual QString problem() const { return {}; }

    virtual Result<QImage> render(QSize pixels) const = 0;
    /// At its own size, and with one byte a pixel if its file has a palette. That is enough to shrink it
    /// from.
    virtual Result<QImage> renderAsStored() const { return render(m_size); }
    /// An area of it, if that is quicker to draw than the whole; else null.
    virtual Pointer part(const QRect& /*area*/) const { return nullptr; }

private:
    QString m_name;
    QSize m_size;
    Detail m_detail;
};

} // namespace hexlens
