#pragma once

#include "core/archive/assets.h"

#include <QHash>
#include <QMutex>

#include <memory>

namespace hexlens {

/// Makes a module's SVG files stand alone. librsvg gets no base address, so it loads nothing but
/// `data:` addresses; the module's files become those, or are copied in. Any number of threads may use it.
class SvgLinks {
public:
    explicit SvgLinks(Assets assets) : m_assets(std::move(assets)) {}

    const Assets& assets() const { return m_assets; }
    Result<QByteArray> standAlone(const QString& entry);

private:
    class Library;

    QByteArray withLinksInlined(const QString& entry, QByteArray svg, int depthLeft);
    QByteArray dataAddress(const QString& entry, int depthLeft);
    std::shared_ptr<const Library> library(const QString& entry);

    Assets m_assets;
    QMutex m_mutex;
    QHash<QString, std::shared_ptr<const Library>> m_libraries;
};

} // namespace hexlens
