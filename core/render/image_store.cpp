#include "core/render/image_store.h"

#include "core/base/java.h"
#include "core/render/module_pictures.h"
#include "core/render/shrinking.h"
#include "core/render/vasl/board_picture.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace hexlens {
namespace {

constexpr double largestExactSprite = 1'000'000;
/// Copying a board is several times quicker than scaling it in each repaint.
constexpr double largestShrunkBoard = 12'000'000;
constexpr double largestVectorLevel = 36'000'000;

double areaOf(QSizeF size)
{
    return size.width() * size.height();
}

bool isLarge(const Picture& picture)
{
    return areaOf(picture.size()) > largestExactSprite / 4;
}

QSize scaledSize(QSize size, double scale)
{
    return QSize(java::round(size.width() * scale), java::round(size.height() * scale)).expandedTo({1, 1});
}

} // namespace

Sprite Sprite::at(const Picture::Pointer& picture, double scale)
{
    const double area = areaOf(picture->size());
    const double scaledArea = area * scale * scale;
    if (isLarge(*picture) ? scale < 1 && scaledArea <= largestShrunkBoard : scaledArea <= largestExactSprite)
        return {picture, scaledSize(picture->size(), scale)};
    double level = std::exp2(std::ceil(std::log2(scale) - 1e-9));
    while (level > 1
           && (picture->detail() == Picture::Detail::Fixed || area * level * level > largestVectorLevel))
        level /= 2;
    return {picture, scaledSize(picture->size(), level)};
}

template <typename Key, typename Make>
Picture::Pointer ImageStore::intern(QHash<Key, Picture::Pointer>& pictures, const Key& key, Make make)
{
    QMutexLocker lock(&m_mutex);
    if (const auto known = pictures.constFind(key); known != pictures.cend())
        return *known;
    lock.unlock();
    const Picture::Pointer made = make();
    lock.relock();
    Picture::Pointer& stored = pictures[key];
    if (!stored)
        stored = made;
    return stored;
}

Picture::Pointer ImageStore::image(const QString& name)
{
    if (isNoImage(name))
        return nullptr;
    return intern(m_images, name, [&] {
        const Result<Picture::Pointer> own = modulePicture(m_assets, name, m_svgLinks);
        const Picture::Pointer found = own ? *own : builtInPicture(name);
        return found ? found : blankCounter(name, own.error().message);
    });
}

Picture::Pointer ImageStore::board(const VaslBoard::Pointer& board)
{
    // A board that is moved or magnified keeps its picture.
    const BoardChoice& choice = board->choice;
    QString key = boardsCommandFor({{.name = choice.name,
                                     .isReversed = choice.isReversed,
                                     .crop = choice.crop,
                                     .overlays = choice.overlays,
                                     .rules = choice.rules}});
    for (const Decal& decal : board->decals) {
        if (decal.isBorrowed)
            key += u"\n%1 %2 %3 %4"_s.arg(decal.entry)
                       .arg(decal.corner.x())
                       .arg(decal.corner.y())
                       .arg(static_cast<int>(decal.isTurned));
    }
    return intern(m_boards, key, [&] { return boardPicture(board); });
}

Picture::Pointer ImageStore::label(const LabelSpec& spec)
{
    return intern(m_labels, spec, [&] { return labelPicture(spec, m_assets); });
}

Picture::Pointer ImageStore::blank(const QString& caption)
{
    return intern(m_blanks, caption, [&] { return blankCounter(caption); });
}

QPainterPath ImageStore::outline(const QString& key, const std::function<QPainterPath()>& make)
{
    QMutexLocker lock(&m_mutex);
    if (m_outline.first != key) {
        lock.unlock();
        const QPainterPath made = make();
        lock.relock();
        m_outline = {key, made};
    }
    // Painting fills a path's caches, so each thread needs a copy of its own.
    QPainterPath own;
    own.setFillRule(m_outline.second.fillRule());
    own.addPath(m_outline.second);
    return own;
}

QImage ImageStore::readyPixels(const Sprite& sprite)
{
    const QMutexLocker lock(&m_mutex);
    const auto slot = m_slots.find(sprite.picture.get());
    if (slot == m_slots.end())
        return {};
    auto drawable = slot->renderings | std::views::filter(std::not_fn(&Rendering::hasPalette));
    const auto nearest = std::ranges::min_element(drawable, {}, [&](const Rendering& rendering) {
        const QSize difference = rendering.image.size() - sprite.pixels;
        return std::abs(difference.width()) + std::abs(difference.height());
    });
    if (nearest == drawable.end())
        return {};
    nearest->lastUse = ++m_clock;
    return nearest->image;
}

QImage ImageStore::keptWithPalette(const Picture& picture)
{
    const QMutexLocker lock(&m_mutex);
    std::vector<Rendering>& renderings = m_slots[&picture].renderings;
    const auto kept = std::ranges::find_if(renderings, &Rendering::hasPalette);
    return kept == renderings.end() ? QImage() : kept->image;
}

QImage ImageStore::wholeToShrink(const Picture::Pointer& picture)
{
    if (QImage kept = keptWithPalette(*picture); !kept.isNull())
        return kept;
    const Result<QImage> stored = picture->renderAsStored();
    if (!stored || stored->size() != picture->size())
        return pixels({picture, picture->size()}); // which notes the damage
    keep(*picture, *stored);
    return *stored;
}

ImageStore::Part ImageStore::partOf(const Picture::Pointer& whole, const QRect& area)
{
    const QMutexLocker lock(&m_mutex);
    Slot& slot = m_slots[whole.get()];
    slot.picture = whole;
    if (!slot.part.area.contains(area)) {
        const int margin = area.width() / 16; // for a window that is still settling
        const QRect wider = area.adjusted(-margin, -margin, margin, margin) & QRect({}, whole->size());
        slot.part = {whole->part(wider), wider};
    }
    return slot.part;
}

std::shared_ptr<QRecursiveMutex> ImageStore::turnAt(const Picture::Pointer& picture)
{
    const QMutexLocker lock(&m_mutex);
    Slot& slot = m_slots[picture.get()];
    slot.picture = picture;
    return slot.work;
}

void ImageStore::decodeAhead(const Picture::Pointer& picture)
{
    if (picture->detail() != Picture::Detail::Fixed)
        return;
    const std::shared_ptr<QRecursiveMutex> work = turnAt(picture);
    const QMutexLocker working(work.get());
    if (readyPixels({picture, picture->size()}).isNull())
        wholeToShrink(picture);
}

QImage ImageStore::pixels(const Sprite& sprite)
{
    const std::shared_ptr<QRecursiveMutex> work = turnAt(sprite.picture);
    const QMutexLocker working(work.get());
    QImage image = readyPixels(sprite);
    if (image.size() != sprite.pixels) {
        image = produce(sprite);
        keep(*sprite.picture, image);
    }
    return image;
}

QImage ImageStore::produce(const Sprite& sprite)
{
    const Picture& picture = *sprite.picture;
    const bool isSmaller = sprite.pixels.width() < picture.size().width();
    const bool scalesWhole =
        picture.detail() == Picture::Detail::Fixed
        || (picture.detail() == Picture::Detail::Costly && isSmaller && !isLarge(picture));
    if (scalesWhole && sprite.pixels != picture.size()) {
        QImage source = readyPixels({sprite.picture, sprite.pixels * 2});
        if (!isLarge(picture) || source.width() < sprite.pixels.width())
            source = isLarge(picture) && isSmaller ? wholeToShrink(sprite.picture)
                                                   : pixels({sprite.picture, picture.size()});
        return isLarge(picture) && isSmaller
                   ? shrunkImage(source, sprite.pixels)
                   : source.scaled(sprite.pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

    if (const QImage kept = keptWithPalette(picture); kept.size() == sprite.pixels)
        return withFullColour(kept);
    const Result<QImage> rendered = picture.render(sprite.pixels);
    if (rendered && rendered->size() == sprite.pixels)
        return *rendered;
    const QMutexLocker lock(&m_mutex);
    m_slots[&picture].problem =
        Tr::tr("The image \"%1\" cannot be shown: %2")
            .arg(picture.name(), rendered ? Tr::tr("it is damaged.") : rendered.error().message);
    QImage damaged(sprite.pixels, QImage::Format_RGB32);
    damaged.fill(QColor(255, 236, 232));
    return damaged;
}

void ImageStore::keep(const Picture& picture, const QImage& image)
{
    const QMutexLocker lock(&m_mutex);
    m_slots[&picture].renderings.push_back({image, ++m_clock});
    m_bytes += image.sizeInBytes();
    m_newBytes += image.sizeInBytes();
    if (m_newBytes > m_budget / 32) {
        m_newBytes = 0;
        evictDownTo(m_budget / 8, isSpare);
    }
    // Well under the budget, so that this runs seldom.
    if (m_bytes > m_budget)
        evictDownTo(m_budget / 4 * 3,
                    [](const Slot& /*slot*/, const Rendering& /*rendering*/) { return true; });
}

bool ImageStore::isSpare(const Slot& slot, const Rendering& rendering)
{
    const Picture& picture = *slot.picture;
    const bool isSlowToMake = rendering.image.size() == picture.size()
                              || (isLarge(picture) && picture.detail() != Picture::Detail::Fixed);
    return !isSlowToMake && std::ranges::any_of(slot.renderings, [&](const Rendering& other) {
        return other.lastUse > rendering.lastUse;
    });
}

void ImageStore::evictDownTo(qsizetype bytes, bool (*isCounted)(const Slot& slot, const Rendering& rendering))
{
    std::vector<std::pair<quint64, qsizetype>> byAge;
    qsizetype counted = 0;
    for (const Slot& slot : std::as_const(m_slots)) {
        for (const Rendering& rendering : slot.renderings) {
            if (isCounted(slot, rendering))
                counted += byAge.emplace_back(rendering.lastUse, rendering.image.sizeInBytes()).second;
        }
    }
    std::ranges::sort(byAge);
    QSet<quint64> dropped;
    for (const auto& [lastUse, size] : byAge) {
        if (counted <= bytes || lastUse == m_clock) // the newest stays, however large
            break;
        dropped.insert(lastUse);
        counted -= size;
        m_bytes -= size;
    }
    for (Slot& slot : m_slots)
        std::erase_if(slot.renderings,
                      [&](const Rendering& rendering) { return dropped.contains(rendering.lastUse); });
    m_slots.removeIf([](QHash<const Picture*, Slot>::iterator slot) {
        return slot->renderings.empty() && slot->picture.use_count() == 1;
    });
}

QString ImageStore::problemOf(const Picture& picture)
{
    const QMutexLocker lock(&m_mutex);
    const auto slot = m_slots.constFind(&picture);
    return slot == m_slots.cend() || slot->problem.isEmpty() ? picture.problem() : slot->problem;
}

} // namespace hexlens
