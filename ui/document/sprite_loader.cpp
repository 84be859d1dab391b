#include "ui/document/sprite_loader.h"

#include "core/base/workers.h"

#include <QtConcurrentMap>

namespace hexlens {

SpriteLoader::SpriteLoader(QObject* parent) : QObject(parent)
{
    using namespace std::chrono_literals;
    m_whileBusy.setInterval(150ms);
    connect(&m_whileBusy, &QTimer::timeout, this, &SpriteLoader::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_isBusy = false;
        m_whileBusy.stop();
        emit progressed();
    });
}

SpriteLoader::~SpriteLoader()
{
    m_watcher.cancel();
}

void SpriteLoader::request(const QList<Sprite>& sprites, const std::shared_ptr<ImageStore>& images)
{
    if (sprites.isEmpty())
        return;
    if (m_isBusy) {
        // Its end causes a repaint, which asks again for what is wanted by then.
        if (std::ranges::none_of(sprites,
                                 [this](const Sprite& sprite) { return m_underWay.contains(sprite); }))
            m_watcher.cancel();
        return;
    }
    m_isBusy = true;
    m_underWay = {sprites.begin(), sprites.end()};
    m_whileBusy.start();
    const std::function<bool(const Sprite&)> decode = [images](const Sprite& sprite) {
        return !images->pixels(sprite).isNull();
    };
    m_watcher.setFuture(QtConcurrent::mapped(workers(), sprites, decode));
}

} // namespace hexlens
