"""Runs a compute shader on lavapipe, Mesa's Vulkan driver for the CPU."""

from contextlib import ExitStack
from functools import cache
from importlib import import_module

import numpy

from support.judges import missing


@cache
def _device():
    """The binding, and a device with every feature that the driver has."""
    try:
        vk = import_module("vulkan")
        application = vk.VkApplicationInfo(apiVersion=vk.VK_MAKE_VERSION(1, 3, 0))
        instance = vk.vkCreateInstance(vk.VkInstanceCreateInfo(pApplicationInfo=application), None)
        adapters = vk.vkEnumeratePhysicalDevices(instance)
    except Exception:
        adapters = []
    for adapter in adapters:
        properties = vk.vkGetPhysicalDeviceProperties(adapter)
        if properties.deviceType == vk.VK_PHYSICAL_DEVICE_TYPE_CPU:
            queue = vk.VkDeviceQueueCreateInfo(queueFamilyIndex=0, pQueuePriorities=[1.0])
            features = vk.vkGetPhysicalDeviceFeatures(adapter)
            info = vk.VkDeviceCreateInfo(pQueueCreateInfos=[queue], pEnabledFeatures=features)
            return vk, vk.vkCreateDevice(adapter, info, None)
    return missing("lavapipe, or PyPI's vulkan,")


class _Run:
    def __init__(self, cleanup):
        self.vk, self.device = _device()
        self._cleanup = cleanup

    def make(self, kind, **fields):
        vk = self.vk
        info = getattr(vk, f"Vk{kind}CreateInfo")(**fields)
        made = getattr(vk, f"vkCreate{kind}")(self.device, info, None)
        self._cleanup.callback(getattr(vk, f"vkDestroy{kind}"), self.device, made, None)
        return made

    def _memory(self, size, data):
        """Lavapipe has one type of memory, which the host sees."""
        vk = self.vk
        info = vk.VkMemoryAllocateInfo(allocationSize=size, memoryTypeIndex=0)
        memory = vk.vkAllocateMemory(self.device, info, None)
        self._cleanup.callback(vk.vkFreeMemory, self.device, memory, None)
        mapped = vk.vkMapMemory(self.device, memory, 0, len(data), 0)
        mapped[:] = data
        return memory, mapped

    def buffer(self, array):
        """The descriptor's type and fields, and the mapped bytes."""
        vk = self.vk
        buffer = self.make("Buffer", size=array.nbytes, usage=vk.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT)
        size = vk.vkGetBufferMemoryRequirements(self.device, buffer).size
        memory, mapped = self._memory(size, array.tobytes())
        vk.vkBindBufferMemory(self.device, buffer, memory, 0)
        info = vk.VkDescriptorBufferInfo(buffer=buffer, offset=0, range=array.nbytes)
        return vk.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, {"pBufferInfo": [info]}, mapped

    def image(self, array):
        vk, format = self.vk, self.vk.VK_FORMAT_R8G8B8A8_UNORM
        image = self.make(
            "Image",
            imageType=vk.VK_IMAGE_TYPE_2D,
            format=format,
            extent=vk.VkExtent3D(array.shape[1], array.shape[0], 1),
            mipLevels=1,
            arrayLayers=1,
            samples=vk.VK_SAMPLE_COUNT_1_BIT,
            tiling=vk.VK_IMAGE_TILING_LINEAR,
            usage=vk.VK_IMAGE_USAGE_STORAGE_BIT,
        )
        size = vk.vkGetImageMemoryRequirements(self.device, image).size
        memory, mapped = self._memory(size, array.tobytes())
        vk.vkBindImageMemory(self.device, image, memory, 0)
        whole = vk.VkImageSubresourceRange(vk.VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1)
        kind = vk.VK_IMAGE_VIEW_TYPE_2D
        view = self.make(
            "ImageView", image=image, viewType=kind, format=format, subresourceRange=whole
        )
        info = vk.VkDescriptorImageInfo(imageView=view, imageLayout=vk.VK_IMAGE_LAYOUT_GENERAL)
        return vk.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, {"pImageInfo": [info]}, mapped

    def descriptors(self, resources):
        vk, stage = self.vk, self.vk.VK_SHADER_STAGE_COMPUTE_BIT
        kinds = [kind for kind, _, _ in resources]
        bindings = [vk.VkDescriptorSetLayoutBinding(i, k, 1, stage) for i, k in enumerate(kinds)]
        layout = self.make("DescriptorSetLayout", pBindings=bindings)
        sizes = [vk.VkDescriptorPoolSize(kind, 1) for kind in kinds]
        pool = self.make("DescriptorPool", maxSets=1, pPoolSizes=sizes)
        wanted = vk.VkDescriptorSetAllocateInfo(descriptorPool=pool, pSetLayouts=[layout])
        sets = vk.vkAllocateDescriptorSets(self.device, wanted)
        for index, (kind, fields, _) in enumerate(resources):
            write = vk.VkWriteDescriptorSet(
                dstSet=sets[0], dstBinding=index, descriptorCount=1, descriptorType=kind, **fields
            )
            vk.vkUpdateDescriptorSets(self.device, 1, [write], 0, None)
        return layout, sets

    def pipeline(self, binary, entry, layout, constants):
        vk, fields = self.vk, {}
        if constants:
            entries = [vk.VkSpecializationMapEntry(id, 4 * i, 4) for i, id in enumerate(constants)]
            data = vk.ffi.new("int32_t[]", list(constants.values()))
            fields["pSpecializationInfo"] = vk.VkSpecializationInfo(
                pMapEntries=entries, dataSize=4 * len(constants), pData=data
            )
        module = self.make("ShaderModule", codeSize=len(binary), pCode=binary)
        stage = vk.VkPipelineShaderStageCreateInfo(
            stage=vk.VK_SHADER_STAGE_COMPUTE_BIT, module=module, pName=entry, **fields
        )
        info = vk.VkComputePipelineCreateInfo(stage=stage, layout=layout)
        pipeline = vk.vkCreateComputePipelines(self.device, vk.VK_NULL_HANDLE, 1, [info], None)[0]
        self._cleanup.callback(vk.vkDestroyPipeline, self.device, pipeline, None)
        return pipeline

    def dispatch(self, pipeline, layout, sets, push, groups):
        vk, point = self.vk, self.vk.VK_PIPELINE_BIND_POINT_COMPUTE
        pool = self.make("CommandPool", queueFamilyIndex=0)
        wanted = vk.VkCommandBufferAllocateInfo(commandPool=pool, commandBufferCount=1)
        commands = vk.vkAllocateCommandBuffers(self.device, wanted)[0]
        vk.vkBeginCommandBuffer(commands, vk.VkCommandBufferBeginInfo())
        vk.vkCmdBindPipeline(commands, point, pipeline)
        vk.vkCmdBindDescriptorSets(commands, point, layout, 0, 1, sets, 0, None)
        if push:
            stage, data = vk.VK_SHADER_STAGE_COMPUTE_BIT, vk.ffi.from_buffer(push)
            vk.vkCmdPushConstants(commands, layout, stage, 0, len(push), data)
        vk.vkCmdDispatch(commands, *groups)
        vk.vkEndCommandBuffer(commands)
        queue = vk.vkGetDeviceQueue(self.device, 0, 0)
        submission = vk.VkSubmitInfo(pCommandBuffers=[commands])
        vk.vkQueueSubmit(queue, 1, [submission], vk.VK_NULL_HANDLE)
        vk.vkQueueWaitIdle(queue)


def run_compute(
    binary, arrays, groups=(1, 1, 1), entry="main", push=b"", constants=None, images=()
):
    """The arrays after the run. They are the bindings of set 0, in order.

    `constants` specializes 32-bit integers by id. `images` lists the bindings that are rgba8
    images rather than buffers; their arrays are bytes, shaped (height, 16, 4).
    """
    with ExitStack() as cleanup:
        run = _Run(cleanup)
        resources = [(run.image if i in images else run.buffer)(a) for i, a in enumerate(arrays)]
        set_layout, sets = run.descriptors(resources)
        pushed = run.vk.VkPushConstantRange(run.vk.VK_SHADER_STAGE_COMPUTE_BIT, 0, len(push) or 4)
        layout = run.make("PipelineLayout", pSetLayouts=[set_layout], pPushConstantRanges=[pushed])
        run.dispatch(run.pipeline(binary, entry, layout, constants), layout, sets, push, groups)
        return [
            numpy.frombuffer(mapped[:], array.dtype).reshape(array.shape)
            for array, (_, _, mapped) in zip(arrays, resources, strict=True)
        ]
