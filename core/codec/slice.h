#pragma once

#include <QByteArray>
#include <QString>

#include <utility>

namespace hexlens {

/// A part of an immutable buffer that keeps the buffer alive, so a large save is never copied to be read.
class Slice {
public:
    Slice() = default;
    explicit Slice(QByteArray bytes) : m_buffer(std::move(bytes)), m_view(m_buffer) {}

    QByteArrayView view() const { return m_view; }
    bool isEmpty() const { return m_view.isEmpty(); }
    QString toString() const { return QString::fromUtf8(m_view); }

    /// `part` must lie within this slice.
    Slice part(QByteArrayView part) const
    {
        Slice result = *this;
        result.m_view = part;
        return result;
    }
    Slice after(qsizetype count) const { return part(m_view.sliced(count)); }

    bool operator==(const Slice& other) const { return m_view == other.m_view; }

private:
    QByteArray m_buffer;
    QByteArrayView m_view;
};

} // namespace hexlens
