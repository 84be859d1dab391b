#pragma once

#include "core/render/drawn_pictures.h"
#include "core/render/svg_links.h"
#include "core/vasl/boards/vasl_board.h"

#include <QHash>
#include <QMutex>
#include <QPainterPath>

namespace hexlens {

/// A picture at one size in pixels.
struct Sprite {
    Picture::Pointer picture;
    QSize pixels;

    /// The size to draw from at a scale: the exact one, or if that would be huge a level of its pyramid.
    static Sprite at(const Picture::Pointer& picture, double scale);

    bool operator==(const Sprite&) const = default;
    friend size_t qHash(const Sprite& sprite, size_t seed = 0)
    {
        return qHashMulti(seed, sprite.picture.get(), sprite.pixels.width(), sprite.pixels.height());
    }
};

/// One module's pictures, and their pixels under a byte budget. Sizes that a zoom has left behind, and that
/// are quick to make again, may take an eighth of it. Any number of threads may use it.
class ImageStore {
public:
    static constexpr qsizetype defaultBudget = qsizetype{768} * 1024 * 1024;

    explicit ImageStore(Assets assets, qsizetype budget = defaultBudget)
        : m_assets(std::move(assets)), m_budget(budget)
    {
    }

    /// Null for an empty name, and a placeholder for an image that is missing.
    Picture::Pointer image(const QString& name);
    Picture::Pointer board(const VaslBoard::Pointer& board);
    Picture::Pointer label(const LabelSpec& spec);
    Picture::Pointer blank(const QString& caption);
    struct Part {
        Picture::Pointer picture; ///< null if the whole cannot be drawn in parts
        QRect area;
    };
    /// One that holds the area. Only the last one of each picture is kept.
    Part partOf(const Picture::Pointer& whole, const QRect& area);
    /// An outline that takes long to work out. Only the last one is kept.
    QPainterPath outline(const QString& key, const std::function<QPainterPath()>& make);

    /// Decodes or draws, if it must.
    QImage pixels(const Sprite& sprite);
    /// Does for a large picture what all of its sizes have in common, before it is known which is wanted.
    void decodeAhead(const Picture::Pointer& picture);
    /// Never waits: the sprite if it is ready, else the nearest size that is, else a null image.
    QImage readyPixels(const Sprite& sprite);
    /// What is known to be wrong with a picture. Some damage shows only when it is decoded.
    QString problemOf(const Picture& picture);

private:
    struct Rendering {
        QImage image;
        quint64 lastUse;

        /// Such a one is too slow to draw, and is kept to make the others from.
        bool hasPalette() const { return image.format() == QImage::Format_Indexed8; }
    };
    struct Slot {
        Picture::Pointer picture; ///< kept alive, so that its address stays its own
        std::vector<Rendering> renderings;
        std::shared_ptr<QRecursiveMutex> work = std::make_shared<QRecursiveMutex>();
        QString problem;
        Part part;
    };

    template <typename Key, typename Make>
    Picture::Pointer intern(QHash<Key, Picture::Pointer>& pictures, const Key& key, Make make);
    /// One thread at a time may work on a picture, or a map would be decoded twice.
    std::shared_ptr<QRecursiveMutex> turnAt(const Picture::Pointer& picture);
    QImage produce(const Sprite& sprite);
    QImage keptWithPalette(const Picture& picture);
    QImage wholeToShrink(const Picture::Pointer& picture);
    void keep(const Picture& picture, const QImage& image);
    /// Drops the least used of the renderings that are `isCounted`, until those take at most `bytes`.
    void evictDownTo(qsizetype bytes, bool (*isCounted)(const Slot& slot, const Rendering& rendering));
    static bool isSpare(const Slot& slot, const Rendering& rendering);

    const Assets m_assets;
    const std::shared_ptr<SvgLinks> m_svgLinks = std::make_shared<SvgLinks>(m_assets);
    const qsizetype m_budget;
    QMutex m_mutex;
    QHash<QString, Picture::Pointer> m_images;
    QHash<QString, Picture::Pointer> m_boards;
    QHash<QString, Picture::Pointer> m_blanks;
    QHash<LabelSpec, Picture::Pointer> m_labels;
    std::pair<QString, QPainterPath> m_outline;
    QHash<const Picture*, Slot> m_slots;
    qsizetype m_bytes = 0;
    qsizetype m_newBytes = 0; ///< since spare sizes were last dropped
    quint64 m_clock = 0;
};

} // namespace hexlens
