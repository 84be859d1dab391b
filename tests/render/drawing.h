#pragma once

#include "core/render/export.h"
#include "tests/support/games.h"

namespace hexlens::test {

inline QByteArray plainPng(const QColor& colour, QSize size = {40, 40})
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour);
    return must(encodePng(image));
}

/// Counters of 40 × 40 in three colours, and a bar of 80 × 20.
inline QList<ZipEntry> counterImages()
{
    return {{u"images/red.png"_s, plainPng(Qt::red)},
            {u"images/blue.png"_s, plainPng(Qt::blue)},
            {u"images/green.png"_s, plainPng(Qt::green)},
            {u"images/bar.png"_s, plainPng(Qt::red, {80, 20})}};
}

/// The map "Main" of a made-up game, drawn at zoom 1.
struct Drawing {
    explicit Drawing(const QList<QByteArray>& commands, const Viewpoint& viewpoint = {},
                     const QByteArray& components = plainMap("Main"),
                     const QList<ZipEntry>& files = counterImages())
        : game(makeGame(makeModule(components, files), commands)),
          view(game.timeline[0].state, viewpoint),
          images(game.module->assets()),
          scene(buildScene(view, *view.mainMap(), images)),
          picture(must(renderScene(scene, images, {.area = {0, 0, 800, 600}})))
    {
    }

    QColor at(int x, int y) const { return picture.pixelColor(x, y); }
    QString idAt(int x, int y) const
    {
        const SceneItem* item = scene.itemAt(QPoint(x, y));
        return item ? item->id.text() : QString();
    }

    Game game;
    GameView view;
    ImageStore images;
    Scene scene;
    QImage picture;
};

constexpr QColor bareBoard(200, 200, 200);

} // namespace hexlens::test
