#pragma once

#include "core/render/image_store.h"

#include <QFutureWatcher>
#include <QTimer>

namespace hexlens {

/// Decodes in the background what a widget could not yet draw, and has it drawn again.
class SpriteLoader : public QObject {
    Q_OBJECT

public:
    explicit SpriteLoader(QObject* parent);
    ~SpriteLoader() override;

    /// Call it from painting, with all that is missing. Work that is no longer wanted is dropped.
    void request(const QList<Sprite>& sprites, const std::shared_ptr<ImageStore>& images);

signals:
    void progressed();

private:
    QFutureWatcher<bool> m_watcher;
    QTimer m_whileBusy;
    QSet<Sprite> m_underWay;
    bool m_isBusy = false;
};

} // namespace hexlens
