// One run of a plan on Irrlicht 1.8: on_irrlicht FOLDER SECONDS
// It is worker.py and on_irrpy.py in C++. Meshes are shared and mapped to hardware.

#include <GL/gl.h>
#include <irrlicht.h>

#include <chrono>
#include <cstdio>
#include <deque>
#include <fstream>
#include <functional>
#include <string>
#include <vector>

using namespace irr;
using core::vector3df;
using scene::ISceneNode;

// The records of plan.py, as engines.py writes them.
struct Settings { s32 width, height, frameMs, waves, livingWaves, stride; f32 fov, near, far; };
struct Node { s32 parent, mesh, texture; vector3df position; f32 rotation[2], spin[2]; };
struct Vertex { vector3df position; core::vector2df uv; };
struct View { vector3df eye, target; };
struct Rgb { u8 r, g, b; };
struct Rgba { u8 r, g, b, a; };
struct Mesh { std::vector<Vertex> vertices; std::vector<u16> indices; };

// A plan is a row of blocks, each of which begins with its length in bytes.
class Blocks {
    std::ifstream file;

public:
    explicit Blocks(const std::string& path) : file(path, std::ios::binary) {
        file.exceptions(std::ios::failbit);
    }
    template <class T> std::vector<T> array() {
        u32 bytes;
        file.read(reinterpret_cast<char*>(&bytes), sizeof bytes);
        std::vector<T> items(bytes / sizeof(T));
        file.read(reinterpret_cast<char*>(items.data()), bytes);
        return items;
    }
    std::string text() {
        auto letters = array<char>();
        return {letters.begin(), letters.end()};
    }
    template <class Read> auto list(Read read) {
        std::vector<decltype(read())> items(array<s32>()[0]);
        for (auto& item : items) item = read();
        return items;
    }
};

struct Plan {
    Blocks in;
    Settings settings = in.array<Settings>()[0];
    std::string kind = in.text(), driver = in.text();
    std::vector<s32> opening = in.array<s32>(), probes = in.array<s32>();
    std::vector<Node> nodes = in.array<Node>();
    std::vector<View> camera = in.array<View>();
    std::vector<Rgb> tints = in.array<Rgb>();
    std::vector<std::string> files = in.list([&] { return in.text(); });
    std::vector<std::vector<Rgba>> textures = in.list([&] { return in.array<Rgba>(); });
    std::vector<Mesh> meshes = in.list([&] { return Mesh{in.array<Vertex>(), in.array<u16>()}; });

    explicit Plan(const std::string& path) : in(path) {}
};

class SelfDrawn : public ISceneNode {
    scene::IMeshBuffer* buffer;
    video::SMaterial material;

public:
    SelfDrawn(scene::ISceneManager* smgr, scene::IMeshBuffer* buffer, video::ITexture* texture)
        : ISceneNode(smgr->getRootSceneNode(), smgr), buffer(buffer), material(buffer->getMaterial()) {
        material.setTexture(0, texture);
    }
    void OnRegisterSceneNode() override {
        SceneManager->registerNodeForRendering(this);
        ISceneNode::OnRegisterSceneNode();
    }
    void render() override {
        auto driver = SceneManager->getVideoDriver();
        driver->setMaterial(material);
        driver->setTransform(video::ETS_WORLD, AbsoluteTransformation);
        driver->drawMeshBuffer(buffer);
    }
    const core::aabbox3df& getBoundingBox() const override { return buffer->getBoundingBox(); }
    u32 getMaterialCount() const override { return 1; }  // Solids are sorted by their first texture.
    video::SMaterial& getMaterial(u32) override { return material; }
};

class Stage {
    static constexpr u32 START_MS = 1000;  // An animated node takes the time 0 for "not yet begun".
    const Plan& plan;
    IrrlichtDevice* device;
    video::IVideoDriver* driver = device->getVideoDriver();
    scene::ISceneManager* smgr = device->getSceneManager();
    scene::ICameraSceneNode* camera = smgr->addCameraSceneNode();
    const s32 lap = plan.camera.size();
    std::vector<video::ITexture*> textures;
    std::vector<scene::IMesh*> meshes;
    std::vector<ISceneNode*> nodes;
    std::deque<std::vector<ISceneNode*>> living;
    std::function<void(s32)> step = [](s32) {};

public:
    Stage(const Plan& plan, IrrlichtDevice* device) : plan(plan), device(device) {
        device->getTimer()->stop();
        device->getTimer()->setTime(START_MS);
        driver->setMinHardwareBufferVertexCount(0);  // Or else it would ignore the hints of small meshes.
        camera->setFOV(plan.settings.fov * core::DEGTORAD);
        camera->setNearValue(plan.settings.near);
        camera->setFarValue(plan.settings.far);
        for (auto& texels : plan.textures) addTexture(texels);
        for (auto& mesh : plan.meshes) addMesh(mesh);

        if (plan.kind == "custom") addSelfDrawn();
        else if (plan.kind == "characters") addCharacters();
        else if (plan.kind == "level") addLevel();
        else if (plan.kind == "churn") step = [this](s32 frame) { churn(frame); };
        else if (plan.kind == "sprites") step = [this](s32 frame) { drawSprites(frame); };
        else addNodes();
        if (plan.kind == "scripted") step = [this](s32 frame) { move(frame); };
        if (plan.kind == "materials") step = [this](s32 frame) { repaint(frame); };
    }

    // With a path, it also writes what the frame shows.
    void frame(s32 number, const char* path = nullptr) {
        device->getTimer()->setTime(START_MS + number * plan.settings.frameMs);
        device->run();
        camera->setPosition(plan.camera[number % lap].eye);
        camera->setTarget(plan.camera[number % lap].target);
        driver->beginScene(true, true, video::SColor(255, 0, 0, 0));
        step(number);
        smgr->drawAll();
        if (path) writeWhatIsSeen(std::ofstream(path, std::ios::binary));
        driver->endScene();
    }

private:
    void writeWhatIsSeen(std::ofstream file) {
        auto write = [&](const auto& item) { file.write(reinterpret_cast<const char*>(&item), sizeof item); };
        const s32 width = plan.settings.width, height = plan.settings.height;
        for (s32 index : plan.probes) write(nodes[index]->getAbsolutePosition());
        if (plan.driver == "opengl") {  // createScreenShot reads the front buffer, which is black on llvmpipe.
            std::vector<Rgb> row(width);
            for (s32 y = height - 1; y >= 0; --y) {
                glReadPixels(0, y, width, 1, GL_RGB, GL_UNSIGNED_BYTE, row.data());
                for (Rgb pixel : row) write(pixel);
            }
        } else if (plan.driver == "software") {
            auto image = driver->createScreenShot();
            for (s32 i = 0; i < width * height; ++i) {
                auto pixel = image->getPixel(i % width, i / width);
                write(Rgb{u8(pixel.getRed()), u8(pixel.getGreen()), u8(pixel.getBlue())});
            }
            image->drop();
        }
    }

    void addTexture(const std::vector<Rgba>& texels) {
        u32 side = core::squareroot(s32(texels.size()));
        auto image = driver->createImage(video::ECF_A8R8G8B8, {side, side});
        for (u32 i = 0; i < texels.size(); ++i)
            image->setPixel(i % side, i / side, {texels[i].a, texels[i].r, texels[i].g, texels[i].b});
        textures.push_back(driver->addTexture(std::to_string(textures.size()).c_str(), image));
        image->drop();
    }

    void addMesh(const Mesh& source) {
        auto buffer = new scene::SMeshBuffer;
        for (auto& vertex : source.vertices)
            buffer->Vertices.push_back({vertex.position, {}, 0xFFFFFFFF, vertex.uv});
        for (u16 index : source.indices) buffer->Indices.push_back(index);
        buffer->recalculateBoundingBox();
        buffer->setHardwareMappingHint(scene::EHM_STATIC);
        buffer->Material.Lighting = plan.kind == "materials";  // With no light, the emissive colour is a tint.
        if (plan.kind == "transparent") buffer->Material.MaterialType = video::EMT_TRANSPARENT_ALPHA_CHANNEL;
        auto mesh = new scene::SMesh;
        mesh->addMeshBuffer(buffer);
        mesh->recalculateBoundingBox();
        buffer->drop();
        meshes.push_back(mesh);
    }

    ISceneNode* add(const Node& row) {
        auto parent = row.parent < 0 ? nullptr : nodes[row.parent];
        vector3df rotation(row.rotation[0], row.rotation[1], 0);
        auto node = smgr->addMeshSceneNode(meshes[row.mesh], parent, -1, row.position, rotation);
        node->setMaterialTexture(0, textures[row.texture]);
        return node;
    }

    void addNodes() {
        for (auto& row : plan.nodes) {
            nodes.push_back(add(row));
            if (row.spin[0] == 0 && row.spin[1] == 0) continue;
            auto animator = smgr->createRotationAnimator({row.spin[0] / 100, row.spin[1] / 100, 0});
            nodes.back()->addAnimator(animator);
            animator->drop();
        }
    }

    void addSelfDrawn() {
        for (auto& row : plan.nodes) {
            auto node = new SelfDrawn(smgr, meshes[row.mesh]->getMeshBuffer(0), textures[row.texture]);
            node->setPosition(row.position);
            node->drop();
        }
    }

    void addCharacters() {
        auto mesh = smgr->getMesh(plan.files[0].c_str());
        for (size_t i = 0; i < plan.nodes.size(); ++i) {
            auto node = smgr->addAnimatedMeshSceneNode(mesh, nullptr, -1, plan.nodes[i].position);
            node->setMaterialFlag(video::EMF_LIGHTING, false);
            node->setMaterialTexture(0, driver->getTexture(plan.files[1].c_str()));
            node->setAnimationSpeed(40);  // An MD2 has four frames to a key frame.
            node->setCurrentFrame(i * 7 % 180 * 4);
        }
    }

    void addLevel() {
        for (size_t i = 0; i + 1 < plan.files.size(); ++i)
            device->getFileSystem()->addFileArchive(plan.files[i].c_str());
        auto mesh = smgr->getMesh(plan.files.back().c_str())->getMesh(0);
        mesh->setHardwareMappingHint(scene::EHM_STATIC);
        smgr->addOctreeSceneNode(mesh, nullptr, -1, 1024);
    }

    void move(s32 frame) {
        for (size_t i = 0; i < nodes.size(); ++i)
            nodes[i]->setPosition(plan.nodes[i].position + vector3df(0, 0, frame % lap));
    }

    void repaint(s32 frame) {
        for (size_t i = 0; i < nodes.size(); ++i) {
            auto& material = nodes[i]->getMaterial(0);
            Rgb tint = plan.tints[(i + frame) % plan.tints.size()];
            material.setTexture(0, textures[(i + frame) % textures.size()]);
            material.EmissiveColor.set(255, tint.r, tint.g, tint.b);
        }
    }

    void churn(s32 frame) {
        size_t size = plan.nodes.size() / plan.settings.waves, first = frame % plan.settings.waves * size;
        living.emplace_back();
        for (size_t i = first; i < first + size; ++i) living.back().push_back(add(plan.nodes[i]));
        if (s32(living.size()) <= plan.settings.livingWaves) return;
        for (auto node : living.front()) node->remove();
        living.pop_front();
    }

    void drawSprites(s32 frame) {
        for (auto& row : plan.nodes) {
            core::position2di corner(s32(row.position.X) + frame % lap, s32(row.position.Y));
            driver->draw2DImage(textures[0], corner, core::recti(0, 0, 8, 8));
        }
    }
};

static double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

static double frameMs(Stage& stage, const Plan& plan, double seconds) {
    s32 number = plan.opening.back(), frames = 0;
    double began = 0;
    for (double length : {seconds / 4, seconds}) {
        began = now();
        for (frames = 0; !frames || frames % plan.settings.stride || now() - began < length; ++frames)
            stage.frame(++number);
        if (plan.driver == "opengl") glFinish();  // Work that is still queued counts.
    }
    return 1000 * (now() - began) / frames;
}

static double peakMb() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {}
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes / 1024;
}

int main(int, char** arguments) {
    const std::string folder = arguments[1];
    const Plan plan(folder + "/plan");
    SIrrlichtCreationParameters wanted;
    wanted.DriverType = plan.driver == "null"       ? video::EDT_NULL
                        : plan.driver == "software" ? video::EDT_BURNINGSVIDEO
                                                    : video::EDT_OPENGL;
    wanted.WindowSize.set(plan.settings.width, plan.settings.height);
    wanted.Bits = 32;
    wanted.ZBufferBits = 24;
    wanted.LoggingLevel = ELL_NONE;
    double began = now();
    auto device = createDeviceEx(wanted);
    if (!device) return std::fputs("it could not open a window\n", stderr), 1;
    Stage stage(plan, device);
    double built = now() - began;
    for (s32 number : plan.opening)
        stage.frame(number, number == plan.opening.back() ? (folder + "/seen").c_str() : nullptr);
    double milliseconds = frameMs(stage, plan, std::stod(arguments[2]));
    std::printf("\n%f %f %f\n", milliseconds, built, peakMb());
}
